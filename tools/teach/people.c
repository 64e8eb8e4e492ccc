/* People. Each stands at the pen. */
#include "world.h"

static int cloth(vec colour)
{
	return paint_add((struct paint){ GUESS_PERSON,
					 odds(0.15F)   ? BOARDS
					 : odds(0.25F) ? PLAIN
						       : MOSS,
					 colour,
					 odds(0.1F) ? any_colour() : colour * any(0.4F, 0.9F),
					 0.12F, any(0.05F, 0.15F), .grime = 0.5F });
}

static void build_head(int skin, int hair, vec at)
{
	tube(skin, at - V(0, 0.2F, 0.02F), at, 0.05F, 0.05F);
	ball(skin, at, V(0.08F, 0.125F, 0.095F));
	ball(hair, at + V(0, 0.045F, -0.035F), V(0.092F, any(0.09F, 0.14F), 0.1F));
	if (odds(0.3F))
		ball(hair, at - V(0, 0.08F, 0.06F), V(0.11F, 0.2F, 0.08F));
	if (distance_seen(at, 1) > 7)
		return;
	for (int side = -1; side <= 1; side += 2)
		ball(hair, at + V(0.032F * side, 0.02F, 0.078F), V(0.018F, 0.009F, 0.012F));
	ball(skin, at + V(0, -0.015F, 0.088F), V(0.015F, 0.03F, 0.02F));
	ball(paint_plain(GUESS_PERSON, V(0.4F, 0.12F, 0.1F)), at + V(0, -0.06F, 0.072F),
	     V(0.027F, 0.008F, 0.012F));
}

void build_person(void)
{
	if (!isfinite(distance_seen(V(0, 1, 0), 1)))
		return;
	float tall = odds(0.1F) ? any(0.6F, 0.8F) : any(0.9F, 1.08F), stride = any(-0.3F, 0.3F);
	float stout = tall * any(0.9F, 1.25F);
	int skin = paint_plain(GUESS_PERSON, V(1, 0.6F, 0.45F) * any_size(0.1F, 0.65F));
	int top = odds(0.04F) ? skin : cloth(any_colour());
	int legs = cloth(odds(0.4F) ? V(0.4F, 0.6F, 1) * any(0.03F, 0.2F) : any_colour() * 0.5F);
	int hair = paint_plain(GUESS_PERSON, V(1, 0.7F, 0.45F) * any_size(0.008F, 0.3F));
	int shins = odds(0.3F) ? skin : legs, arms = odds(0.4F) ? skin : top;
	for (int side = -1; side <= 1; side += 2) {
		vec hip = V(0.09F * side, 0.95F, 0) * tall,
		    foot = V(0.11F * side, 0.05F, stride * side);
		vec knee = mix(hip, foot, 0.5F) + V(0, 0, 0.05F);
		vec shoulder = V(0.19F * side * stout, 1.41F * tall, 0);
		vec elbow = shoulder + V(0.06F * side, -0.3F * tall, -0.3F * stride * side);
		tube(legs, hip, knee, 0.1F * stout, 0.07F * stout);
		tube(shins, knee, foot, 0.07F * stout, 0.05F);
		ball(hair, foot + V(0, 0, 0.05F), V(0.05F, 0.05F, 0.13F));
		tube(top, shoulder, elbow, 0.06F * stout, 0.05F * stout);
		tube(arms, elbow, elbow + unit(V(0, -1, any(0, 2))) * 0.32F * tall, 0.045F, 0.04F);
	}
	ball(top, V(0, 1.27F * tall, 0), V(0.22F * stout, 0.24F * tall, 0.13F * stout));
	ball(top, V(0, 1.02F * tall, 0), V(0.19F * stout, 0.25F * tall, 0.13F * stout));
	if (odds(0.4F))
		tube(top, V(0, any(0.7F, 0.95F) * tall, 0), V(0, 1.42F * tall, 0), 0.19F * stout,
		     0.18F * stout);
	if (odds(0.25F))
		tube(odds(0.5F) ? top : legs, V(0, 1.05F * tall, 0), V(0, any(0.3F, 0.7F), 0),
		     0.16F, 0.21F);
	build_head(skin, hair, V(0, 1.6F * tall, 0.01F));
	if (odds(0.35F))
		ball(cloth(any_colour()), V(any(-0.3F, 0.3F), any(0.7F, 1.3F), -0.15F),
		     V(0.15F, 0.2F, 0.1F));
}

void pose_people(void)
{
	struct camera *camera = &world.camera;
	float turn = atan2f(camera->ahead[2], camera->ahead[0]);
	aim(camera->eye * V(1, 0, 1) + V(0, 1.5F, 0), turn, any(-0.25F, 0));
	int count = odds(0.55F) ? 1 : 2 + any_of(5);
	float away = (0.22F * count + any_size(0.15F, 0.8F)) / camera->spread;
	vec ahead = V(cosf(turn), 0, sinf(turn));
	for (int i = 0; i < count; i++) {
		vec at = camera->eye + ahead * (away + any(0, 0.1F * count)) +
			 camera->right * (0.48F * (i - (count - 1) / 2.0F) + any(-0.1F, 0.1F));
		world.pen = (struct pen){ at * V(1, 0, 1), any(-0.7F, 0.7F) - PI / 2 - turn };
		build_person();
	}
	world.focus = odds(0.5F) * away;
}
